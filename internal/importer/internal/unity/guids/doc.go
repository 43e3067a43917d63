// Package guids finds the files of a Unity project, which name each other by the guid in each one's .meta.
// An [Index] is made once for a project.
package guids
