package marker

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
)

// Text is in every picture, video and description that an export writes, so that a later export can
// tell them from other files. It must never change.
const Text = "fxeditor particle exporter"

// PNGText is the text of a PNG's tEXt chunk that holds the mark.
const PNGText = "Software\x00" + Text

// InPNG gives a writer that adds the mark to the PNG file that is written to it.
func InPNG(to io.Writer) io.Writer {
	const signature, headerChunk = 8, 25
	return &pngMarker{to: to, before: signature + headerChunk}
}

type pngMarker struct {
	to io.Writer
	// before is how many bytes are still to come before the mark.
	before int
}

func (m *pngMarker) Write(data []byte) (int, error) {
	at := m.before
	m.before = max(at-len(data), 0)
	if at == 0 || m.before > 0 {
		return m.to.Write(data)
	}
	body := []byte("tEXt" + PNGText)
	length, sum := binary.BigEndian.AppendUint32(nil, uint32(len(PNGText))), binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))
	if _, err := m.to.Write(slices.Concat(data[:at], length, body, sum, data[at:])); err != nil {
		return 0, err
	}
	return len(data), nil
}
