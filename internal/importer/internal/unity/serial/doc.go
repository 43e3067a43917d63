// Package serial reads the text form of Unity's serialised files: a list of [Object], each a tree of [Node].
package serial
