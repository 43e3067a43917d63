package tiff

import (
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"slices"
)

// The tags of TIFF 6.0 that say how pixels are stored.
const (
	tagWidth        = 256
	tagHeight       = 257
	tagBits         = 258
	tagCompression  = 259
	tagColors       = 262
	tagFillOrder    = 266
	tagStripOffsets = 273
	tagSamples      = 277
	tagRowsPerStrip = 278
	tagStripLengths = 279
	tagPlanar       = 284
	tagPredictor    = 317
	tagPalette      = 320
	tagTileWidth    = 322
	tagTileHeight   = 323
	tagTileOffsets  = 324
	tagTileLengths  = 325
	tagExtraSamples = 338
	tagSampleFormat = 339
)

var storageTags = []uint16{
	tagWidth, tagHeight, tagBits, tagCompression, tagColors, tagFillOrder, tagStripOffsets, tagSamples, tagRowsPerStrip, tagStripLengths,
	tagPlanar, tagPredictor, tagPalette, tagTileWidth, tagTileHeight, tagTileOffsets, tagTileLengths, tagExtraSamples, tagSampleFormat,
}

const entrySize, typeLong = 12, 4

// typeSizes are the bytes in a value of each type of whole number.
var typeSizes = map[uint16]int64{1: 1, 3: 2, typeLong: 4}

// A taggedFile is a file with the storage tags of its first picture.
type taggedFile struct {
	data  []byte
	order interface {
		binary.ByteOrder
		binary.AppendByteOrder
	}
	tags map[uint16][]uint32
}

func readTags(data []byte) (taggedFile, error) {
	const mostValues = 1 << 20
	t := taggedFile{data: data, order: binary.LittleEndian, tags: map[uint16][]uint32{}}
	if data[0] == 'M' {
		t.order = binary.BigEndian
	}
	if !t.holds(0, 8) {
		return t, io.ErrUnexpectedEOF
	}
	start := int64(t.order.Uint32(data[4:]))
	if !t.holds(start, 2) || !t.holds(start+2, entrySize*int64(t.order.Uint16(data[start:]))) {
		return t, io.ErrUnexpectedEOF
	}
	for entry := range slices.Chunk(data[start+2:][:entrySize*int(t.order.Uint16(data[start:]))], entrySize) {
		tag := t.order.Uint16(entry)
		size := typeSizes[t.order.Uint16(entry[2:])]
		count := int64(t.order.Uint32(entry[4:]))
		if !slices.Contains(storageTags, tag) || t.tags[tag] != nil {
			continue
		}
		if size == 0 || count > mostValues {
			return t, errors.New("its header is damaged")
		}
		values := entry[8:]
		if size*count > 4 {
			at := int64(t.order.Uint32(values))
			if !t.holds(at, size*count) {
				return t, io.ErrUnexpectedEOF
			}
			values = data[at:]
		}
		for value := range slices.Chunk(values[:size*count], int(size)) {
			t.tags[tag] = append(t.tags[tag], t.number(value))
		}
	}
	return t, nil
}

func (t taggedFile) holds(at, length int64) bool { return at+length <= int64(len(t.data)) }

func (t taggedFile) number(value []byte) uint32 {
	switch len(value) {
	case 1:
		return uint32(value[0])
	case 2:
		return uint32(t.order.Uint16(value))
	}
	return t.order.Uint32(value)
}

// value gives a tag's first value, or 0 if it has none.
func (t taggedFile) value(tag uint16) int {
	if len(t.tags[tag]) == 0 {
		return 0
	}
	return int(min(t.tags[tag][0], 1<<30))
}

// describedBy gives a copy of the file that has other tags.
func (t taggedFile) describedBy(tags map[uint16][]uint32) []byte {
	file := slices.Clone(t.data)
	directory := t.order.AppendUint16(nil, uint16(len(tags)))
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		values, field := tags[tag], uint32(len(file))
		for _, value := range values {
			file = t.order.AppendUint32(file, value)
		}
		if len(values) == 1 {
			field = values[0]
		}
		directory = t.order.AppendUint16(t.order.AppendUint16(directory, tag), typeLong)
		directory = t.order.AppendUint32(t.order.AppendUint32(directory, uint32(len(values))), field)
	}
	t.order.PutUint32(file[4:], uint32(len(file)))
	return append(file, directory...)
}
