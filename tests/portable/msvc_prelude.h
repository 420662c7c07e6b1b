// Lets clang-cl read MinGW's headers, which put these after a declarator, where MSVC's dialect has no place for them.
#include <_mingw.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
#undef __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_NORETURN
#undef __MINGW_ATTRIB_DEPRECATED
#define __MINGW_ATTRIB_DEPRECATED
#undef __MINGW_NOTHROW
#define __MINGW_NOTHROW
#undef __attribute__ // clang's own headers need it
// NOLINTEND(bugprone-reserved-identifier)
