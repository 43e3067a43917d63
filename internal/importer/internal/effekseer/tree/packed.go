package tree

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// Magic is how an .efkefc file starts.
const Magic = "EFKE"

var errCutShort = errors.New("the file is cut short or damaged")

// ParsePacked gives the root of the editor's tree in an .efkefc file.
func ParsePacked(data []byte) (*Element, error) {
	file := cursor{rest: data}
	if string(file.take(len(Magic))) != Magic {
		return nil, errors.New("it does not start as an .efkefc file does")
	}
	file.uint32() // The container's version changes only the chunks that are not read.
	for len(file.rest) > 0 {
		name := string(file.take(4))
		chunk := file.take(int(file.uint32()))
		if name == "EDIT" && !file.short {
			return parseEditChunk(chunk)
		}
	}
	if file.short {
		return nil, errCutShort
	}
	return nil, errors.New("it holds only compiled data; open the file that Effekseer's editor saved")
}

func parseEditChunk(chunk []byte) (*Element, error) {
	var data []byte
	content, err := zlib.NewReader(bytes.NewReader(chunk))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(content, limits.ImportBytes+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errCutShort, err)
	case len(data) > limits.ImportBytes:
		return nil, fmt.Errorf("it unpacks to more than %d MB, the most that is imported", limits.ImportBytes>>20)
	}
	return parseTables(data)
}

// parseTables reads an inflated EDIT chunk: names, values, and elements that refer to them.
func parseTables(data []byte) (*Element, error) {
	u := unpacker{cursor: cursor{rest: data}}
	u.names = u.table()
	u.values = u.table()
	var document Element
	if err := u.list(&document, 1); err != nil {
		return nil, err
	}
	if u.short || len(document.Children) == 0 {
		return nil, errCutShort
	}
	root := document.Children[0]
	root.parent = nil
	return root, nil
}

type unpacker struct {
	cursor
	builder
	names, values map[uint16]string
}

func (u *unpacker) table() map[uint16]string {
	table := map[uint16]string{}
	for range u.uint16() {
		text := u.take(int(u.uint16()))
		table[u.uint16()] = strings.ToValidUTF8(string(text), "\ufffd")
	}
	return table
}

func (u *unpacker) list(parent *Element, depth int) error {
	for range u.uint16() {
		name, known := u.names[u.uint16()]
		e, err := u.add(parent, name, depth)
		if err != nil {
			return err
		}
		if known && u.uint32() != 0 {
			e.text, known = u.values[u.uint16()]
		}
		if !known || u.short {
			return errCutShort
		}
		if u.uint32() != 0 {
			if err := u.list(e, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// A cursor reads little-endian values. Past the end it gives zeros, and sets short.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.rest = nil
		c.short = true
		return make([]byte, 4)
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) uint16() uint16 { return binary.LittleEndian.Uint16(c.take(2)) }
func (c *cursor) uint32() uint32 { return binary.LittleEndian.Uint32(c.take(4)) }
