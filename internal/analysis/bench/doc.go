// Package bench measures what an effect costs a game: time, allocations and memory, once it is steady.
package bench
