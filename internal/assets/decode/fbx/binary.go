package fbx

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
)

// Signature starts a binary FBX file.
const Signature = meshbuild.FBXSignature

type binaryParser struct {
	file []byte
	at   int
	// wordSize is that of the three numbers before a record's name.
	wordSize int
	count    recordCount
}

func parseBinary(file []byte) (*record, error) {
	const versionAt, headerSize, firstWideVersion = 23, 27, 7500
	if len(file) < headerSize {
		return nil, errCutShort
	}
	p := binaryParser{file: file, at: headerSize, wordSize: 4}
	version := binary.LittleEndian.Uint32(file[versionAt:])
	if version < oldestVersion {
		return nil, errTooOld
	}
	if version >= firstWideVersion {
		p.wordSize = 8
	}
	children, err := p.records(len(file), 1)
	return &record{children: children}, err
}

func (p *binaryParser) word(index int) uint64 {
	var word [8]byte
	copy(word[:p.wordSize], p.file[p.at+index*p.wordSize:])
	return binary.LittleEndian.Uint64(word[:])
}

// records reads up to an offset, or to the record of zeros that ends a list.
func (p *binaryParser) records(end, depth int) (list []*record, err error) {
	for p.at < end {
		nameAt := p.at + 3*p.wordSize + 1
		if nameAt > end {
			return nil, errCutShort
		}
		next, valuesSize := p.word(0), p.word(2)
		if next == 0 {
			return list, nil
		}
		valuesAt := nameAt + int(p.file[nameAt-1])
		if next > uint64(end) || next < uint64(valuesAt) || valuesSize > next-uint64(valuesAt) {
			return nil, errCutShort
		}
		if err := p.count.add(depth); err != nil {
			return nil, err
		}
		p.at = valuesAt + int(valuesSize)
		r := &record{name: string(p.file[nameAt:valuesAt]), values: binaryValues(p.file[valuesAt:p.at])}
		if r.children, err = p.records(int(next), depth+1); err != nil {
			return nil, err
		}
		p.at = int(next)
		list = append(list, r)
	}
	return list, nil
}

// binaryValues each have a letter for their type. That of an array is its elements' in lower case.
type binaryValues []byte

func sizeOfNumber(kind byte) int {
	switch kind {
	case 'C', 'B':
		return 1
	case 'Y':
		return 2
	case 'I', 'F':
		return 4
	case 'L', 'D':
		return 8
	}
	return 0
}

func readNumber(kind byte, data []byte) float64 {
	switch kind {
	case 'Y':
		return float64(int16(binary.LittleEndian.Uint16(data)))
	case 'I':
		return float64(int32(binary.LittleEndian.Uint32(data)))
	case 'L':
		return float64(int64(binary.LittleEndian.Uint64(data)))
	case 'F':
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case 'D':
		return math.Float64frombits(binary.LittleEndian.Uint64(data))
	}
	return float64(data[0])
}

func (v binaryValues) fields() (fields []string) {
	for len(v) > 0 && len(fields) < mostFields {
		kind, size := v[0], int64(sizeOfNumber(v[0]))
		v = v[1:]
		if kind == 'S' && len(v) >= 4 {
			size = int64(binary.LittleEndian.Uint32(v))
			v = v[4:]
		} else if size == 0 {
			break
		}
		if size > int64(len(v)) {
			break
		}
		fields = append(fields, binaryField(kind, v[:size]))
		v = v[size:]
	}
	return fields
}

func binaryField(kind byte, data []byte) string {
	switch kind {
	case 'S':
		if name, class, ok := strings.Cut(string(data), "\x00\x01"); ok {
			return class + "::" + name
		}
		return string(data)
	case 'L': // An object's id, which needs all its bits.
		return strconv.FormatInt(int64(binary.LittleEndian.Uint64(data)), 10)
	}
	return strconv.FormatFloat(readNumber(kind, data), 'g', -1, 64)
}

func (v binaryValues) numbers(most int) (numbers []float64, err error) {
	if len(v) > 0 && v[0] >= 'a' {
		return readArray(v[0]-'a'+'A', v[1:], most)
	}
	// FBX 6 has no arrays, and gives each number its type.
	for len(v) > 0 {
		size := sizeOfNumber(v[0])
		switch {
		case size == 0 || size >= len(v):
			return nil, errCutShort
		case len(numbers) == most:
			return nil, errTooManyNumbers
		}
		numbers = append(numbers, readNumber(v[0], v[1:]))
		v = v[1+size:]
	}
	return numbers, nil
}

func readArray(kind byte, data []byte, most int) ([]float64, error) {
	const headerSize, bestDeflate = 12, 1032
	size := sizeOfNumber(kind)
	if size == 0 || len(data) < headerSize {
		return nil, errCutShort
	}
	count, deflated := int64(binary.LittleEndian.Uint32(data)), binary.LittleEndian.Uint32(data[4:]) != 0
	data = data[headerSize:]
	if count > int64(most) {
		return nil, errTooManyNumbers
	}
	length := int(count) * size
	if deflated && length > 0 && length/bestDeflate <= len(data) {
		stream, err := zlib.NewReader(bytes.NewReader(data))
		if err != nil {
			return nil, errCutShort
		}
		// Asking for a byte more reaches the end, where the checksum is compared.
		if data, err = io.ReadAll(io.LimitReader(stream, int64(length)+1)); err != nil {
			return nil, errCutShort
		}
	}
	if len(data) < length {
		return nil, errCutShort
	}
	numbers := make([]float64, count)
	for i := range numbers {
		numbers[i] = readNumber(kind, data[i*size:])
	}
	return numbers, nil
}
