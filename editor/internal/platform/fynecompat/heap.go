package fynecompat

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static void keepFreedMemory(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 32 << 20);
	mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}
*/
import "C"

// KeepFreedMemory stops the C library from handing large blocks back to the system at once.
// Fyne makes a new texture for each picture, and a software driver would fault in every page of it.
func KeepFreedMemory() { C.keepFreedMemory() }
