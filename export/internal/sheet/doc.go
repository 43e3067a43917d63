// Package sheet lays an animation's frames out on sprite sheets, and describes them to other engines:
// as TexturePacker's JSON, and as Godot's SpriteFrames resources.
//
// Each page holds a run of frames in order. So only one page is in memory at a time, and a reader
// that joins the pages' animations gets the whole.
package sheet
