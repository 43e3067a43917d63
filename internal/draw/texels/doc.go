// Package texels says which texels belong to a frame of a texture, so that every renderer samples alike.
package texels
