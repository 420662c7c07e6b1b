// For a WASI libc that has no setjmp. The library jumps only when memory runs out during a proof, so
// with this header that traps, where it would have given a diagnostic. Fights never jump.
#ifndef CROSS_SETJMP_H
#define CROSS_SETJMP_H

typedef int jmp_buf[1];

#define setjmp(buffer) ((void)(buffer), 0)
#define longjmp(buffer, value) ((void)(buffer), __builtin_trap())

#endif
