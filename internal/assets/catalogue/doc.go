// Package catalogue finds the presets by the names that the command line and the gallery use.
package catalogue
