// Package meshtest has the checks that the tests of all the mesh readers share.
package meshtest
