// Package compose makes one frame from those of many effects. A [Composer] orders them by layer and depth,
// and joins their batches wherever that changes no pixel. A [View] says what a camera can see.
package compose
