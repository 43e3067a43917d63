// Package tscn parses the text form of Godot's scenes (.tscn) and resources (.tres), of Godot 3
// and 4. It knows their syntax, and nothing of what they mean.
package tscn
