// Package limits names the most that a file may ask for. Each is well above real use, and is there
// so that a damaged or hostile file is refused quickly. A limit may be raised but never lowered,
// since a file that once opened must always open.
package limits
