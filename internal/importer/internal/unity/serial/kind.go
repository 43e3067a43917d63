package serial

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
)

// ErrBinary names a file that Unity has saved in its binary form.
var ErrBinary = errors.New("it is one of Unity's binary saves; in Unity, set Project Settings > Editor > Asset Serialization to Force Text")

// IsText reports whether a file is in Unity's text form.
func IsText(text []byte) bool {
	const head = 256
	return bytes.HasPrefix(bytes.TrimSpace(text), []byte("%YAML")) && bytes.Contains(text[:min(len(text), head)], []byte("!u!"))
}

var release = regexp.MustCompile(`^\d+\.\d+\.\d`)

// IsBinary reports whether a file is in Unity's binary form, whose header is followed by the release that wrote it.
func IsBinary(data []byte) bool {
	const versionAt, header, longHeader, firstVersion, firstLongVersion, farVersion = 8, 20, 48, 9, 22, 100
	if len(data) <= longHeader {
		return false
	}
	version := binary.BigEndian.Uint32(data[versionAt:])
	if version >= firstLongVersion {
		return version < farVersion && release.Match(data[longHeader:])
	}
	return version >= firstVersion && release.Match(data[header:])
}
