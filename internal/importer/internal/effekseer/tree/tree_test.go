package tree

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

// little writes values as a packed file has them.
func little(values ...any) (data []byte) {
	for _, value := range values {
		if text, ok := value.(string); ok {
			value = []byte(text)
		}
		data, _ = binary.Append(data, binary.LittleEndian, value) // All are of a fixed size.
	}
	return data
}

// tables is <P><Life>1E-05</Life></P>.
var tables = little(
	uint16(2), uint16(1), "P", uint16(7), uint16(4), "Life", uint16(3),
	uint16(1), uint16(5), "1E-05", uint16(0),
	uint16(1), uint16(7), uint32(0), uint32(1),
	uint16(1), uint16(3), uint32(1), uint16(0), uint32(0),
)

func container(content []byte) []byte {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write(content) // A buffer takes all.
	_ = writer.Close()
	return little(Magic, uint32(0), "INFO", uint32(3), "abc", "EDIT", uint32(packed.Len()), packed.Bytes())
}

func TestAPackedFileGivesItsTreeAndEveryCutIsRefused(t *testing.T) {
	file := container(tables)
	if root, err := ParsePacked(file); err != nil || root.Name != "P" || root.Float("Life", 0) != 1e-5 {
		t.Fatalf("got %+v, %v", root, err)
	}
	for n := range len(file) {
		if _, err := ParsePacked(file[:n]); err == nil {
			t.Errorf("the first %d bytes of the file were taken", n)
		}
	}
	for n := range len(tables) {
		if _, err := parseTables(tables[:n]); err == nil {
			t.Errorf("the first %d bytes of the tables were taken", n)
		}
	}
}

func TestLimits(t *testing.T) {
	deep := little(uint16(1), uint16(1), "a", uint16(0), uint16(0), bytes.Repeat(little(uint16(1), uint16(0), uint32(0), uint32(1)), 200))
	for _, c := range []struct {
		parse func([]byte) (*Element, error)
		data  []byte
		want  string
	}{
		{ParsePacked, container(deep), "100 deep"},
		{ParsePacked, container(make([]byte, 33<<20)), "32 MB"},
		{ParseXML, bytes.Repeat([]byte("<a>"), 200), "100 deep"},
		{ParseXML, []byte("<a>" + strings.Repeat("<b/>", 1_000_000)), "1000000 values"},
	} {
		if _, err := c.parse(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestValuesAndWhatIsLeftUnread(t *testing.T) {
	root, err := ParseXML([]byte(`<P><A><Center>9</Center><Max>0,5</Max></A><Old>4</Old><Type>1</Type><B><X>1</X></B><C><X>2</X><Y>3</Y></C><Path> </Path></P>`))
	if err != nil {
		t.Fatal(err)
	}
	if low, high := root.Random("A", 1); low != 0.5 || high != 1 {
		t.Errorf("a missing end gave %g to %g", low, high)
	}
	if low, high := root.Random("Old", 1); low != 4 || high != 4 {
		t.Errorf("a plain number gave %g to %g", low, high)
	}
	if _, chosen := root.Choose("Type", 0, "B", "C"); chosen.Int("X", 0) != 2 || !slices.Equal(root.Unread(), []string{"C/Y"}) {
		t.Errorf("%v are unread", root.Unread())
	}
}

func FuzzParseXML(f *testing.F) {
	f.Add([]byte(`<?xml version="1.0"?><P><A>1</A><B/></P>`))
	f.Fuzz(func(t *testing.T, data []byte) { treeOrError(t, ParseXML, data) })
}

func FuzzParsePacked(f *testing.F) {
	f.Add(container(tables))
	f.Fuzz(func(t *testing.T, data []byte) { treeOrError(t, ParsePacked, data) })
}

func FuzzParseTables(f *testing.F) {
	f.Add(tables)
	f.Fuzz(func(t *testing.T, data []byte) { treeOrError(t, parseTables, data) })
}

func treeOrError(t *testing.T, parse func([]byte) (*Element, error), data []byte) {
	t.Helper()
	root, err := parse(data)
	if (root == nil) == (err == nil) {
		t.Fatalf("got %v and %v", root, err)
	}
	if root.Skip(""); len(root.Unread()) > 0 {
		t.Errorf("%v were not skipped", root.Unread())
	}
}
