package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// readAtMost refuses a longer file, unread if it tells its length.
func readAtMost(r io.Reader, limit int, what string) ([]byte, error) {
	if sized, ok := r.(interface{ Len() int }); !ok || sized.Len() <= limit {
		if data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1)); len(data) <= limit {
			return data, err
		}
	}
	return nil, fmt.Errorf("the file is larger than %d MB, the most for %s", limit>>20, what)
}

// objTidier ends lines one way, and drops byte-order marks and the end mark of DOS.
var objTidier = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

func readOBJText(r io.Reader) (string, error) {
	data, err := readAtMost(r, maxOBJSize, "a mesh")
	if err != nil {
		return "", err
	}
	var text string
	switch {
	case len(data) == 0:
		return "", errors.New("the file is empty")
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
