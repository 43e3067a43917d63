package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/fxeditor/fxeditor/internal/limits"
)

// objTidier ends lines one way, and drops byte-order marks and the end mark of DOS.
var objTidier = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

func objText(data []byte) (string, error) {
	var text string
	switch {
	case len(data) == 0:
		return "", errors.New("the file is empty")
	case len(data) > limits.MeshBytes:
		return "", fmt.Errorf("the file is larger than %d MB, the most for a mesh", limits.MeshBytes>>20)
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		text = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		text = fromUTF16(data, binary.BigEndian)
	default:
		text = string(data)
	}
	if text = strings.TrimRight(text, "\x00"); strings.Contains(text, "\x00") {
		return "", errors.New("not an OBJ file, which is plain text; export the mesh as Wavefront OBJ")
	}
	return objTidier.Replace(text), nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
