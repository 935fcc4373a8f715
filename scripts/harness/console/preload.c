/* Preloaded into the app. It hands graphics.c to SDL, which opens libdrm and GBM by name, while
 * Mesa, which is linked with them, keeps the real ones. It also answers for the kernel's drivers. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <drm.h>
#include <errno.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#define REAL(name) ((typeof(name) *)dlsym(RTLD_NEXT, #name))

void *dlopen(const char *name, int flags)
{
    if (name && (!strcmp(name, "libdrm.so.2") || !strcmp(name, "libgbm.so.1")))
        name = getenv("SDL_VIDEO_EGL_DRIVER");
    return REAL(dlopen)(name, flags);
}

static int fail(int cause)
{
    errno = cause;
    return -1;
}

/* One program at a time may draw on a card. Here that is whoever has locked its file. */
static int card_ioctl(int fd, unsigned long request)
{
    switch (request) {
    case DRM_IOCTL_SET_MASTER:
        return flock(fd, LOCK_EX | LOCK_NB) ? fail(EBUSY) : 0;
    case DRM_IOCTL_DROP_MASTER:
        return flock(fd, LOCK_UN);
    case DRM_IOCTL_AUTH_MAGIC:
        return fail(flock(fd, LOCK_EX | LOCK_NB) ? EACCES : EINVAL);
    }
    return fail(ENOTTY);
}

/* The touch panel is a FIFO of input events. $CONSOLE_TOUCH gives its size, such as 800x480. */
static int touch_ioctl(unsigned long request, void *answer)
{
    int most[ABS_CNT] = {[ABS_MT_SLOT] = 9, [ABS_MT_TRACKING_ID] = 65535}, width, height;
    unsigned number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
    sscanf(getenv("CONSOLE_TOUCH"), "%dx%d", &width, &height);
    most[ABS_MT_POSITION_X] = width - 1;
    most[ABS_MT_POSITION_Y] = height - 1;
    if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        unsigned char *bits = memset(answer, 0, _IOC_SIZE(request));
        for (axis = 0; axis < ABS_CNT; axis++)
            bits[axis / 8] |= (most[axis] > 0) << axis % 8;
        return _IOC_SIZE(request);
    }
    if (axis >= ABS_CNT)
        return fail(EINVAL);
    *(struct input_absinfo *)answer = (struct input_absinfo){.maximum = most[axis]};
    return 0;
}

int ioctl(int fd, unsigned long request, ...)
{
    struct stat file;
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (!fstat(fd, &file) && S_ISREG(file.st_mode) && _IOC_TYPE(request) == DRM_IOCTL_BASE)
        return card_ioctl(fd, request);
    if (!fstat(fd, &file) && S_ISFIFO(file.st_mode) && _IOC_TYPE(request) == 'E')
        return touch_ioctl(request, argument);
    return REAL(ioctl)(fd, request, argument);
}
