// Package workers shares work among cores without allocating.
//
// A process has one crew: a few goroutines that start on first need and are parked between jobs. It
// serves one job at a time. Any other, such as a job within a job, runs on its caller's goroutine.
package workers
