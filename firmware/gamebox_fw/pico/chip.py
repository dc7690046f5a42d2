"""Which of the two chips this is."""

import sys

IS_RP2350 = "RP2350" in sys.implementation._machine
