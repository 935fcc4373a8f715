from .learning import Calibration as Calibration
from .learning import CalibrationError as CalibrationError
from .learning import calibrate as calibrate
