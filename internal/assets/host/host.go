//go:build hostassets

package host

import (
	"strings"
	"unsafe"
)

// Each of these three gives the length of an answer for take to copy, or -1 if the host has none.

//go:wasmimport assets builtinNames
func builtinNames() int32

//go:wasmimport assets builtinTexture
func builtinTexture(name string) int32

//go:wasmimport assets decode
func decode(request *byte, length uint32) int32

//go:wasmimport assets take
func take(into *byte)

func answer(length int32) ([]byte, bool) {
	if length < 0 {
		return nil, false
	}
	data := make([]byte, length)
	take(unsafe.SliceData(data))
	return data, true
}

// BuiltinNames lists the built-in textures, fetched or not.
func BuiltinNames() []string {
	names, _ := answer(builtinNames())
	return strings.Fields(string(names))
}

// BuiltinTexture gives a built-in texture's PNG file.
func BuiltinTexture(name string) (png []byte, ok bool) { return answer(builtinTexture(name)) }

// Decode has a request answered by decode.Serve, in another module.
func Decode(request []byte) (reply []byte, ok bool) {
	return answer(decode(unsafe.SliceData(request), uint32(len(request))))
}
