// Package emitters is the panel that lists the effect and its emitters: to select, mute, solo, add,
// copy, paste, rename, delete and reorder them, and to scale, retime or recolour them all.
package emitters
