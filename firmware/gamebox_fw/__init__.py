"""The firmware: the same app on the Pico, under WebAssembly and under CPython. `app` has the loop."""
