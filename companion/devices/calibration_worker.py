"""One attempt to calibrate from play. The app pickles the job to it, and unpickles the answer."""

import os
import pickle
import sys

from companion.devices.child import leave_with_the_app


def main() -> None:
    os.nice(10)
    throws, read, old = pickle.load(sys.stdin.buffer)
    leave_with_the_app()
    import cv2

    cv2.setNumThreads(1)
    learnt = throws.learn(read, old)
    pickle.dump((throws, learnt), sys.stdout.buffer)


if __name__ == "__main__":
    main()
