// Package fserror shortens the errors of file operations, for messages that name the file themselves.
package fserror
