// Package tree reads the tree of settings in an Effekseer file, from XML or from an .efkefc container.
// An [Element] remembers whether it was read, so that the report can name the rest.
package tree
