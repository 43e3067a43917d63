// Package workers is the thread pool, which spreads work over cores without allocating.
//
// A process has one thread pool: a few goroutines that start on first need and are parked between jobs. It
// serves one job at a time. Any other, such as a job within a job, runs on its caller's goroutine.
package workers
