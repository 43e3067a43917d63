// Package imagesize holds every kind of image to the one limit on a texture's sides, with one message.
package imagesize
