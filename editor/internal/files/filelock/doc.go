// Package filelock lets editors that run side by side tell which files are another's.
//
// It uses the system's locks, which end with the process, however that ends.
package filelock
