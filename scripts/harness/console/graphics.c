/* Stands in for libdrm, GBM and EGL's window calls, as SDL's console driver uses them.
 *
 * A card is a text file with a line for each connector: its name, then its modes, such as
 * "HDMI-A-1 1920x1080 800x600". One with no mode is unplugged. A window is one of Mesa's pbuffers.
 * Each frame that reaches a connector is saved as $CONSOLE_FRAMES/NAME/NUMBER.ppm.
 *
 * SDL finds every other function in the real libdrm and libEGL, which this is linked with. */
#define _GNU_SOURCE
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <dlfcn.h>
#include <errno.h>
#include <gbm.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define REAL(name) ((typeof(name) *)dlsym(dlopen("libEGL.so.1", RTLD_NOW), #name))

/* Connector n has the id CONNECTOR + n, and an encoder and a CRTC to itself. */
enum { CONNECTOR = 32, ENCODER = 64, CRTC = 96, MOST = 16, TEXT_CONSOLE = 1, WINDOW = 2 };

struct port {
    char name[32];
    int mode_count;
    drmModeModeInfo modes[MOST];
};

struct gbm_bo {
    uint32_t width, height;
    unsigned char *pixels;
    void *user_data;
};

static struct gbm_bo window;
static void *awaiting_flip;

/* Cards */

static int read_card(int fd, struct port *ports)
{
    char text[1024] = "", *rest = text, *line, *word;
    int count = 0;
    if (pread(fd, text, sizeof text - 1, 0) < 0)
        return 0;
    while ((line = strsep(&rest, "\n")) && *line) {
        struct port *port = memset(&ports[count++], 0, sizeof *port);
        snprintf(port->name, sizeof port->name, "%s", strsep(&line, " "));
        while ((word = strsep(&line, " "))) {
            drmModeModeInfo *mode = &port->modes[port->mode_count++];
            sscanf(word, "%hux%hu", &mode->hdisplay, &mode->vdisplay);
            mode->vrefresh = 60;
        }
        port->modes[0].type = DRM_MODE_TYPE_PREFERRED;
    }
    return count;
}

static struct port read_port(int fd, int number)
{
    struct port ports[MOST];
    read_card(fd, ports);
    return ports[number];
}

static void *copy(const void *source, size_t size) { return memcpy(malloc(size), source, size); }

static uint32_t *ids_from(uint32_t first, int count)
{
    uint32_t *ids = calloc(count, sizeof *ids);
    for (int n = 0; n < count; n++)
        ids[n] = first + n;
    return ids;
}

drmModeResPtr drmModeGetResources(int fd)
{
    struct port ports[MOST];
    int count = read_card(fd, ports);
    drmModeRes card = {
        .count_connectors = count, .connectors = ids_from(CONNECTOR, count),
        .count_encoders = count, .encoders = ids_from(ENCODER, count),
        .count_crtcs = count, .crtcs = ids_from(CRTC, count),
    };
    return count ? copy(&card, sizeof card) : NULL;
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t id)
{
    struct port port = read_port(fd, id - CONNECTOR);
    drmModeConnector connector = {
        .connector_id = id, .encoder_id = id - CONNECTOR + ENCODER,
        .connection = port.mode_count ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED,
        .count_modes = port.mode_count, .modes = copy(port.modes, sizeof port.modes),
    };
    return copy(&connector, sizeof connector);
}

drmModeEncoderPtr drmModeGetEncoder(int fd, uint32_t id)
{
    drmModeEncoder encoder = {.encoder_id = id, .crtc_id = id - ENCODER + CRTC};
    return copy(&encoder, sizeof encoder);
}

drmModeCrtcPtr drmModeGetCrtc(int fd, uint32_t id)
{
    drmModeCrtc crtc = {
        .crtc_id = id, .buffer_id = TEXT_CONSOLE,
        .mode_valid = 1, .mode = read_port(fd, id - CRTC).modes[0],
    };
    return copy(&crtc, sizeof crtc);
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
    *value = capability == DRM_CAP_ASYNC_PAGE_FLIP; /* and a cursor of no size */
    return 0;
}

/* Frames */

static int show(int fd, uint32_t crtc, uint32_t buffer)
{
    static int shown;
    char draft[PATH_MAX], path[PATH_MAX];
    const char *folder = getenv("CONSOLE_FRAMES");
    struct port port = read_port(fd, crtc - CRTC);
    if (!drmIsMaster(fd))
        return -EACCES;
    snprintf(draft, sizeof draft, "%s/draft", folder);
    snprintf(path, sizeof path, "%s/%s/%06d.ppm", folder, port.name, ++shown);
    FILE *file = fopen(draft, "w");
    fprintf(file, "P6 %u %u 255\n", window.width, window.height);
    if (buffer == TEXT_CONSOLE)
        memset(window.pixels, 0, 3 * window.width * window.height);
    for (int row = window.height; row--;) /* GL's rows run upwards */
        fwrite(window.pixels + 3 * window.width * row, 3, window.width, file);
    fclose(file);
    return rename(draft, path);
}

int drmModeAddFB2WithModifiers(int fd, uint32_t width, uint32_t height, uint32_t format,
                               const uint32_t handles[4], const uint32_t strides[4],
                               const uint32_t offsets[4], const uint64_t modifiers[4],
                               uint32_t *buffer, uint32_t flags)
{
    *buffer = WINDOW;
    return 0;
}

int drmModeSetCrtc(int fd, uint32_t crtc, uint32_t buffer, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfoPtr mode)
{
    return show(fd, crtc, buffer);
}

int drmModePageFlip(int fd, uint32_t crtc, uint32_t buffer, uint32_t flags, void *data)
{
    if (flags & DRM_MODE_PAGE_FLIP_ASYNC) /* which would garble a Pi's display */
        return -EINVAL;
    awaiting_flip = data;
    return show(fd, crtc, buffer);
}

int drmHandleEvent(int fd, drmEventContextPtr events)
{
    events->page_flip_handler(fd, 0, 0, 0, awaiting_flip);
    return 0;
}

/* GBM: one window, with one buffer */

struct gbm_surface *gbm_surface_create(struct gbm_device *device, uint32_t width, uint32_t height,
                                       uint32_t format, uint32_t flags)
{
    free(window.pixels);
    window = (struct gbm_bo){width, height, calloc(width * height, 3)};
    return (void *)&window;
}

struct gbm_device *gbm_create_device(int fd) { return (void *)&window; }
void gbm_device_destroy(struct gbm_device *device) {}
int gbm_device_is_format_supported(struct gbm_device *d, uint32_t format, uint32_t use) { return 1; }
void gbm_surface_destroy(struct gbm_surface *surface) {}
struct gbm_bo *gbm_surface_lock_front_buffer(struct gbm_surface *surface) { return &window; }
void gbm_surface_release_buffer(struct gbm_surface *surface, struct gbm_bo *bo) {}
uint32_t gbm_bo_get_width(struct gbm_bo *bo) { return bo->width; }
uint32_t gbm_bo_get_height(struct gbm_bo *bo) { return bo->height; }
uint32_t gbm_bo_get_stride(struct gbm_bo *bo) { return 4 * bo->width; }
uint32_t gbm_bo_get_format(struct gbm_bo *bo) { return GBM_FORMAT_ARGB8888; }
union gbm_bo_handle gbm_bo_get_handle(struct gbm_bo *bo) { return (union gbm_bo_handle){bo}; }
uint64_t gbm_bo_get_modifier(struct gbm_bo *bo) { return 0; }
int gbm_bo_get_plane_count(struct gbm_bo *bo) { return 1; }
uint32_t gbm_bo_get_offset(struct gbm_bo *bo, int plane) { return 0; }
uint32_t gbm_bo_get_stride_for_plane(struct gbm_bo *bo, int plane) { return 4 * bo->width; }
struct gbm_device *gbm_bo_get_device(struct gbm_bo *bo) { return (void *)&window; }
void *gbm_bo_get_user_data(struct gbm_bo *bo) { return bo->user_data; }

union gbm_bo_handle gbm_bo_get_handle_for_plane(struct gbm_bo *bo, int plane)
{
    return gbm_bo_get_handle(bo);
}

void gbm_bo_set_user_data(struct gbm_bo *bo, void *data, void (*destroy)(struct gbm_bo *, void *))
{
    bo->user_data = data;
}

/* SDL needs these three to be there, and calls them only for a cursor. */

struct gbm_bo *gbm_bo_create(struct gbm_device *device, uint32_t width, uint32_t height,
                             uint32_t format, uint32_t flags)
{
    return NULL;
}

int gbm_bo_write(struct gbm_bo *bo, const void *bytes, size_t count) { return -1; }
void gbm_bo_destroy(struct gbm_bo *bo) {}

/* EGL */

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void *device, const EGLAttrib *attributes)
{
    return REAL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                           EGLint room, EGLint *count)
{
    EGLint attributes[128] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT}, *next = attributes + 2;
    for (; *wanted != EGL_NONE; wanted += 2)
        if (*wanted != EGL_SURFACE_TYPE)
            next = mempcpy(next, wanted, 2 * sizeof *wanted);
    *next = EGL_NONE;
    return REAL(eglChooseConfig)(display, attributes, configs, room, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType native,
                                  const EGLint *attributes)
{
    EGLint size[] = {EGL_WIDTH, window.width, EGL_HEIGHT, window.height, EGL_NONE};
    return eglCreatePbufferSurface(display, config, size);
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface)
{
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, window.width, window.height, GL_RGB, GL_UNSIGNED_BYTE, window.pixels);
    return EGL_TRUE;
}
