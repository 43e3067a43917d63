// Package gdx reads the 2D particle effects of libGDX, in their old and new layouts.
package gdx
