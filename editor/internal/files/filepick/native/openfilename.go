package native

import (
	"strings"
	"structs"
	"unicode/utf16"
	"unsafe"
)

// openFileName is Windows' OPENFILENAMEW. It is built on every system, so that it can be tested on any.
type openFileName struct {
	_                         structs.HostLayout
	StructSize                uint32
	Owner, Instance           uintptr
	Filter, CustomFilter      *uint16
	MaxCustomFilter           uint32
	FilterIndex               uint32
	File                      *uint16
	MaxFile                   uint32
	FileTitle                 *uint16
	MaxFileTitle              uint32
	InitialDir, Title         *uint16
	Flags                     uint32
	FileOffset, FileExtension uint16
	DefaultExtension          *uint16
	CustomData, Hook          uintptr
	TemplateName              *uint16
	Reserved                  uintptr
	Reserved2, FlagsEx        uint32
}

const (
	ofnOverwritePrompt = 0x2
	ofnHideReadOnly    = 0x4
	ofnNoChangeDir     = 0x8
	ofnPathMustExist   = 0x800
	ofnFileMustExist   = 0x1000

	longestWindowsPath = 32768
)

// newOpenFileName gives the dialog's arguments, and the buffer in which it leaves the path.
func newOpenFileName(r Request) (arguments *openFileName, path []uint16) {
	wide := func(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }
	path = make([]uint16, longestWindowsPath)
	copy(path[:len(path)-1], utf16.Encode([]rune(r.Name)))
	filter := "All files\x00*.*\x00"
	if r.kinds() != "" {
		filter = r.kinds() + "\x00*" + strings.Join(r.Endings, ";*") + "\x00" + filter
	}
	arguments = &openFileName{
		StructSize: uint32(unsafe.Sizeof(openFileName{})), Owner: r.Owner,
		Title: wide(r.Title), InitialDir: wide(r.Folder), Filter: wide(filter), FilterIndex: 1,
		File: &path[0], MaxFile: longestWindowsPath,
		Flags: ofnHideReadOnly | ofnNoChangeDir | ofnPathMustExist,
	}
	if r.Saving {
		arguments.Flags |= ofnOverwritePrompt
	} else {
		arguments.Flags |= ofnFileMustExist
	}
	return arguments, path
}
