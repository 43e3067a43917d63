// Package output writes the files of one export through a [Transaction], so that they appear together or not at all.
package output
