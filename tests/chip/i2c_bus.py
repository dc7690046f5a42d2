"""The wires from an I2C controller to the panel, and the controller's requests to the DMA, which rp2040py lacks."""

from rp2040py.peripherals.i2c import IC_DATA_CMD, R_TX_ABRT, R_TX_EMPTY

_TX_REQUESTS = (32, 34)
_CYCLE_NANOS = 8


class I2cBus:
    """A byte takes nine clocks. The processor runs on meanwhile only if the DMA gave it: otherwise it would poll."""

    def __init__(self, mcu, number, oled):
        self._mcu, self._i2c, self._oled, self._request = mcu, mcu.i2c[number], oled, _TX_REQUESTS[number]
        self.asks_the_dma = True  # Wokwi's does not
        self._fed_by_dma = False
        self._byte_sent = mcu.clock.create_alarm(self._end_of_byte)
        i2c, self._write_register = self._i2c, self._i2c.write_uint32
        i2c.write_uint32 = self._on_register
        i2c.on_connect = lambda address, _mode: self._after_a_byte(lambda: self._connect(address))
        i2c.on_write_byte = lambda byte: self._after_a_byte(lambda: self._write(byte))
        i2c.on_read_byte = lambda _ack: self._after_a_byte(self._read)
        i2c.on_stop = self._stop

    def _on_register(self, offset, value):
        if offset == IC_DATA_CMD:
            self._fed_by_dma = any(each.active and each.treq == self._request for each in self._mcu.dma.channels)
        if not (offset == IC_DATA_CMD and self._i2c.int_raw & R_TX_ABRT):  # which keeps the FIFO flushed
            self._write_register(offset, value)
        self._ask_for_more()

    def _ask_for_more(self):
        """The watermark is 0, as the SDK leaves it."""
        if self.asks_the_dma and self._i2c._tx_fifo.empty:
            self._mcu.dma.set_dreq(self._request)
        else:
            self._mcu.dma.clear_dreq(self._request)

    def _after_a_byte(self, then):
        nanos = 9 * (self._i2c.scl_low_period + self._i2c.scl_high_period) * _CYCLE_NANOS
        if self._fed_by_dma:
            self._then = then
            self._byte_sent.schedule(nanos)
        else:
            self._mcu.clock.tick(nanos)
            then()

    def _end_of_byte(self):
        self._then()
        self._ask_for_more()

    def _connect(self, address):
        answered = self._oled.plugged and address == self._oled.address
        self._i2c.complete_connect(answered)
        if not answered:
            self._i2c._set_interrupts(R_TX_EMPTY)  # as the chip does, so that the write fails with EIO at once

    def _write(self, byte):
        self._oled.write(byte)
        self._i2c.complete_write(True)

    def _read(self):
        self._i2c.complete_read(self._oled.id | (0 if self._oled.on else 0x40))

    def _stop(self):
        self._oled.stop(self._mcu.clock.nanos / 1e6)
        self._i2c.complete_stop()
