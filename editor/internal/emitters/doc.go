// Package emitters is the panel that lists the effect and its emitters: to
// select, mute, solo, add, duplicate, rename, delete and reorder them.
package emitters
