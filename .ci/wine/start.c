/* What Rust's standard library needs of Microsoft's start-up code. It reads its own arguments. */
#include <stdlib.h>

int main(int count, char **arguments);

void mainCRTStartup(void) { exit(main(0, NULL)); }

/* The linker asks for this wherever floating point is used. */
int _fltused;

/* A panic is thrown as a C++ exception, whose description points to this table but never calls it. */
void *type_info_table __asm__("\"??_7type_info@@6B@\"");
