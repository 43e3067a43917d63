// Command gen writes engine/options_gen.go from what the engine's files declare: the Options struct,
// the list of behaviours, and the lists of attributes, random choices and fields. So a behaviour is
// one file, and nothing else is edited to add it.
//
// It runs in the engine's folder. With -check it writes nothing, and fails if the file is out of date.
package main
