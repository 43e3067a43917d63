// Package movie writes a run of pictures as numbered PNGs, a GIF, an APNG or, through ffmpeg, a
// video. Every writer streams: it holds a few frames at a time, however many there are.
package movie
