/* The Cortex-M0+ instructions that touch only registers and memory, which rp2040py is slow at.
 *
 * `sprint` stops in front of anything else (a peripheral, an exception, a sleep) with nothing
 * changed, and rp2040py does that one. Encodings are from the ARMv6-M Architecture Reference Manual, A5.2.
 * Cycles are as rp2040py counts them; test_sprint.py holds the two to the same clock and the same RAM.
 */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SP = 13, LR = 14, PC = 15, STOP = 0 };
enum { ROM_BYTES = 0x4000, FLASH = 0x10000000, FLASH_BYTES = 0x1000000, RAM = 0x20000000, RAM_BYTES = 264 * 1024 };
#define SIO 0xD0000000u
#define EXCEPTION_RETURN 0xF0000000u

typedef struct {
    uint32_t *r;
    uint8_t *rom, *flash, *ram;
    uint32_t apsr;
    bool masked, interrupt_waits, event;
    /* MicroPython divides and locks all the time, so these parts of the SIO (RP2040 datasheet, 2.3.1) are here. */
    uint32_t dividend, divisor, quotient, remainder, divider_status, spinlocks;
    bool n, z, c, v;
} Cpu;

static inline uint8_t *writable(Cpu *cpu, uint32_t address, uint32_t bytes) {
    return address - RAM <= RAM_BYTES - bytes ? cpu->ram + (address - RAM) : 0;
}

static inline uint8_t *readable(Cpu *cpu, uint32_t address, uint32_t bytes) {
    if (address - FLASH <= FLASH_BYTES - bytes) return cpu->flash + (address - FLASH);
    return address <= ROM_BYTES - bytes ? cpu->rom + address : writable(cpu, address, bytes);
}

static void divide(Cpu *cpu, bool is_signed) {
    int64_t dividend = is_signed ? (int64_t)(int32_t)cpu->dividend : (int64_t)cpu->dividend;
    int64_t divisor = is_signed ? (int64_t)(int32_t)cpu->divisor : (int64_t)cpu->divisor;
    cpu->quotient = divisor ? dividend / divisor : dividend > 0 ? -1 : 1;
    cpu->remainder = divisor ? dividend % divisor : dividend;
    cpu->divider_status = 3; /* ready and dirty */
}

static int read_sio(Cpu *cpu, uint32_t offset, uint32_t *value) {
    if (offset - 0x100 < 0x80) {
        uint32_t lock = 1u << (offset - 0x100) / 4;
        *value = lock & ~cpu->spinlocks;
        cpu->spinlocks |= lock;
        return 1;
    }
    switch (offset) {
    case 0x00: *value = 0; return 1; /* which core this is */
    case 0x60: case 0x68: *value = cpu->dividend; return 1;
    case 0x64: case 0x6C: *value = cpu->divisor; return 1;
    case 0x70: *value = cpu->quotient; cpu->divider_status &= ~2u; return 1;
    case 0x74: *value = cpu->remainder; return 1;
    case 0x78: *value = cpu->divider_status; return 1;
    }
    return STOP;
}

static int write_sio(Cpu *cpu, uint32_t offset, uint32_t value) {
    if (offset - 0x100 < 0x80) {
        cpu->spinlocks &= ~(1u << (offset - 0x100) / 4);
        return 1;
    }
    switch (offset) {
    case 0x60: case 0x68: cpu->dividend = value; divide(cpu, offset & 8); return 1;
    case 0x64: case 0x6C: cpu->divisor = value; divide(cpu, offset & 8); return 1;
    case 0x70: cpu->quotient = value; cpu->divider_status = 3; return 1;
    case 0x74: cpu->remainder = value; cpu->divider_status = 3; return 1;
    }
    return STOP;
}

/* From here on, a function that does an instruction returns its cycles, or STOP. */

static inline int load(Cpu *cpu, uint32_t address, uint32_t bytes, bool is_signed, uint32_t *target) {
    uint8_t *source = readable(cpu, address, bytes);
    uint32_t value = 0, unused_bits = 32 - 8 * bytes;
    if (!source) return bytes == 4 ? read_sio(cpu, address - SIO, target) : STOP;
    memcpy(&value, source, bytes);
    *target = is_signed ? (uint32_t)((int32_t)(value << unused_bits) >> unused_bits) : value;
    return 2;
}

static inline int store(Cpu *cpu, uint32_t address, uint32_t bytes, uint32_t value) {
    uint8_t *target = writable(cpu, address, bytes);
    if (!target) return bytes == 4 ? write_sio(cpu, address - SIO, value) : STOP;
    memcpy(target, &value, bytes);
    return 2;
}

static inline uint32_t flagged(Cpu *cpu, uint32_t result) {
    cpu->n = result >> 31;
    cpu->z = !result;
    return result;
}

static inline uint32_t add(Cpu *cpu, uint32_t x, uint32_t y, bool carry) {
    uint64_t sum = (uint64_t)x + y + carry;
    cpu->c = sum >> 32;
    cpu->v = (~(x ^ y) & (x ^ (uint32_t)sum)) >> 31;
    return flagged(cpu, sum);
}

static inline uint32_t shift_left(Cpu *cpu, uint32_t value, uint32_t count) {
    uint64_t shifted = (uint64_t)value << (count > 33 ? 33 : count);
    if (count) cpu->c = shifted >> 32 & 1;
    return flagged(cpu, shifted);
}

/* `value` comes with its sign extended, or not. */
static inline uint32_t shift_right(Cpu *cpu, int64_t value, uint32_t count) {
    if (count > 33) count = 33;
    if (count) cpu->c = value >> (count - 1) & 1;
    return flagged(cpu, value >> count);
}

static inline int process_data(Cpu *cpu, uint32_t operation, uint32_t *d, uint32_t m) {
    switch (operation) {
    case 0: *d = flagged(cpu, *d & m); break;
    case 1: *d = flagged(cpu, *d ^ m); break;
    case 2: *d = shift_left(cpu, *d, m & 255); break;
    case 3: *d = shift_right(cpu, *d, m & 255); break;
    case 4: *d = shift_right(cpu, (int32_t)*d, m & 255); break;
    case 5: *d = add(cpu, *d, m, cpu->c); break;
    case 6: *d = add(cpu, *d, ~m, cpu->c); break;
    case 7:
        *d = flagged(cpu, *d >> (m & 31) | *d << (-m & 31));
        if (m & 255) cpu->c = cpu->n;
        break;
    case 8: flagged(cpu, *d & m); break;
    case 9: *d = add(cpu, 0, ~m, 1); break;
    case 10: add(cpu, *d, ~m, 1); break;
    case 11: add(cpu, *d, m, 0); break;
    case 12: *d = flagged(cpu, *d | m); break;
    case 13: *d = flagged(cpu, *d * m); break;
    case 14: *d = flagged(cpu, *d & ~m); break;
    default: *d = flagged(cpu, ~m);
    }
    return 1;
}

static inline int use_any_register(Cpu *cpu, uint32_t op) {
    uint32_t *r = cpu->r, d = (op >> 4 & 8) | (op & 7), m = op >> 3 & 15;
    uint32_t first = r[d] + (d == PC ? 2 : 0), second = r[m] + (m == PC ? 2 : 0);
    switch (op >> 8 & 3) {
    case 0: second += first; break;
    case 1: add(cpu, first, ~second, 1); return 1;
    case 3:
        if (second >= EXCEPTION_RETURN) return STOP;
        if (op & 0x80) r[LR] = r[PC] | 1;
        d = PC;
    }
    r[d] = second & (d == PC ? ~1u : d == SP ? ~3u : ~0u);
    return d == PC ? 2 : 1;
}

static inline int move_several(Cpu *cpu, uint32_t address, uint32_t registers, bool loads) {
    int count = __builtin_popcount(registers);
    uint8_t *at = loads ? readable(cpu, address, 4 * count) : writable(cpu, address, 4 * count);
    if (!at || (registers >> PC && at[4 * count - 1] >= EXCEPTION_RETURN >> 24)) return STOP;
    for (uint32_t left = registers; left; left &= left - 1, at += 4) {
        uint32_t *which = &cpu->r[__builtin_ctz(left)];
        loads ? memcpy(which, at, 4) : memcpy(at, which, 4);
    }
    return 1 + count;
}

static inline int miscellaneous(Cpu *cpu, uint32_t op) {
    uint32_t *r = cpu->r, m = r[op >> 3 & 7], with_link = op >> 8 & 1, bytes = 4 * __builtin_popcount(op & 0x1FF);
    int cycles;
    switch (op >> 8 & 15) {
    case 0: r[SP] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127); return 1;
    case 2:
        r[op & 7] = op & 0x80 ? m & (op & 0x40 ? 0xFF : 0xFFFF) : (uint32_t)(op & 0x40 ? (int8_t)m : (int16_t)m);
        return 1;
    case 4: case 5:
        if (!(cycles = move_several(cpu, r[SP] - bytes, (op & 255) | with_link << LR, false))) return STOP;
        r[SP] -= bytes;
        return cycles - with_link;
    case 6:
        if (op != 0xB672) return STOP; /* CPSID i */
        cpu->masked = true;
        return 1;
    case 10:
        if (op & 0xC0) return STOP;
        r[op & 7] = __builtin_bswap32(m);
        return 1;
    case 12: case 13:
        if (!(cycles = move_several(cpu, r[SP], (op & 255) | with_link << PC, true))) return STOP;
        r[SP] += bytes;
        r[PC] &= ~1u;
        return cycles + with_link;
    case 15:
        if (op != 0xBF40) return STOP; /* SEV */
        cpu->event = true;
        return 1;
    }
    return STOP;
}

static inline bool holds(Cpu *cpu, uint32_t condition) {
    switch (condition >> 1) {
    case 0: return cpu->z != (condition & 1);
    case 1: return cpu->c != (condition & 1);
    case 2: return cpu->n != (condition & 1);
    case 3: return cpu->v != (condition & 1);
    case 4: return (cpu->c && !cpu->z) != (condition & 1);
    case 5: return (cpu->n == cpu->v) != (condition & 1);
    }
    return (cpu->n == cpu->v && !cpu->z) != (condition & 1);
}

/* Only those of a mutex, which MicroPython takes for each allocation. */
static inline int system_control(Cpu *cpu, uint32_t op, uint32_t second_half) {
    if (op == 0xF3EF && (second_half & 0xF0FF) == 0x8010) { /* MRS PRIMASK */
        cpu->r[second_half >> 8 & 15] = cpu->masked;
    } else if ((op & 0xFFF0) == 0xF380 && second_half == 0x8810 && !cpu->interrupt_waits) { /* MSR PRIMASK */
        cpu->masked = cpu->r[op & 15] & 1;
    } else if (op != 0xF3BF) { /* a barrier */
        return STOP;
    }
    cpu->r[PC] += 2;
    return 3;
}

static inline int call(Cpu *cpu, uint32_t op, uint32_t second_half) {
    uint32_t sign = op >> 10 & 1, i1 = !((second_half >> 13 & 1) ^ sign), i2 = !((second_half >> 11 & 1) ^ sign);
    cpu->r[LR] = (cpu->r[PC] + 2) | 1;
    cpu->r[PC] += 2 + (-sign << 24 | i1 << 23 | i2 << 22 | (op & 0x3FF) << 12 | (second_half & 0x7FF) << 1);
    return 3;
}

/* The PC has been moved past the first halfword. */
static inline int execute(Cpu *cpu, uint32_t op, uint32_t second_half) {
    static const uint8_t bytes_moved[] = {4, 2, 1, 1, 4, 2, 1, 2};
    uint32_t *r = cpu->r, *d = &r[op & 7], *upper = &r[op >> 8 & 7], n = r[op >> 3 & 7];
    uint32_t five_bits = op >> 6 & 31, byte = op & 255, kind = op >> 9 & 7, m = r[op >> 6 & 7];
    int cycles;
    switch (op >> 11) {
    case 0: *d = shift_left(cpu, n, five_bits); return 1;
    case 1: *d = shift_right(cpu, n, five_bits ? five_bits : 32); return 1;
    case 2: *d = shift_right(cpu, (int32_t)n, five_bits ? five_bits : 32); return 1;
    case 3:
        if (op & 0x400) m = op >> 6 & 7;
        *d = op & 0x200 ? add(cpu, n, ~m, 1) : add(cpu, n, m, 0);
        return 1;
    case 4: *upper = flagged(cpu, byte); return 1;
    case 5: add(cpu, *upper, ~byte, 1); return 1;
    case 6: *upper = add(cpu, *upper, byte, 0); return 1;
    case 7: *upper = add(cpu, *upper, ~byte, 1); return 1;
    case 8: return op & 0x400 ? use_any_register(cpu, op) : process_data(cpu, op >> 6 & 15, d, n);
    case 9: return load(cpu, ((r[PC] + 2) & ~3u) + 4 * byte, 4, false, upper);
    case 10: case 11:
        if (kind < 3) return store(cpu, n + m, bytes_moved[kind], *d);
        return load(cpu, n + m, bytes_moved[kind], kind % 4 == 3, d);
    case 12: return store(cpu, n + 4 * five_bits, 4, *d);
    case 13: return load(cpu, n + 4 * five_bits, 4, false, d);
    case 14: return store(cpu, n + five_bits, 1, *d);
    case 15: return load(cpu, n + five_bits, 1, false, d);
    case 16: return store(cpu, n + 2 * five_bits, 2, *d);
    case 17: return load(cpu, n + 2 * five_bits, 2, false, d);
    case 18: return store(cpu, r[SP] + 4 * byte, 4, *upper);
    case 19: return load(cpu, r[SP] + 4 * byte, 4, false, upper);
    case 20: *upper = ((r[PC] + 2) & ~3u) + 4 * byte; return 1;
    case 21: *upper = r[SP] + 4 * byte; return 1;
    case 22: case 23: return miscellaneous(cpu, op);
    case 24: case 25:
        if (!(cycles = move_several(cpu, *upper, byte, op & 0x800))) return STOP;
        if (!(byte >> (op >> 8 & 7) & 1)) *upper += 4 * (cycles - 1);
        return cycles;
    case 26: case 27:
        if (kind == 7) return STOP;
        if (!holds(cpu, op >> 8 & 15)) return 1;
        r[PC] += 2 + 2 * (int8_t)byte;
        return 2;
    case 28: r[PC] += 2 + ((int32_t)(op << 21) >> 20); return 2;
    case 30:
        return (second_half & 0xD000) == 0xD000 ? call(cpu, op, second_half) : system_control(cpu, op, second_half);
    }
    return STOP;
}

/* Returns the cycles used: fewer than `budget` only if the next instruction is rp2040py's. */
int sprint(Cpu *shared, int budget) {
    Cpu cpu = *shared;
    int used = 0, cycles = 1;
    cpu.n = cpu.apsr >> 31, cpu.z = cpu.apsr >> 30 & 1, cpu.c = cpu.apsr >> 29 & 1, cpu.v = cpu.apsr >> 28 & 1;
    while (cycles != STOP && used < budget) {
        uint32_t at = cpu.r[PC] & ~1u, halves;
        uint8_t *code = readable(&cpu, at, 4);
        if (!code) break;
        memcpy(&halves, code, 4);
        cpu.r[PC] = at + 2;
        used += cycles = execute(&cpu, halves & 0xFFFF, halves >> 16);
        if (cycles == STOP) cpu.r[PC] = at;
    }
    cpu.apsr = (uint32_t)cpu.n << 31 | cpu.z << 30 | cpu.c << 29 | cpu.v << 28;
    *shared = cpu;
    return used;
}
