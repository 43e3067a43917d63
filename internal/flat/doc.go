// Package flat is package player for callers that are not written in Go. An [API] takes and gives only numbers,
// text, structs of numbers and checked handles, and turns a panic into an error.
package flat
