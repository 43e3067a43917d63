// Package recovery keeps a copy of unsaved work on the disk, and finds the copies
// that a crash left behind.
//
// Each tab with unsaved work has its own copy, and its editor holds the system's lock on a file
// beside it. The lock ends with the process, however that ends, so a copy whose
// lock can be taken belongs to nobody.
package recovery
