package draft

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
)

func packed[W io.WriteCloser](t *testing.T, packer func(io.Writer) W, content string) string {
	t.Helper()
	var data bytes.Buffer
	w := packer(&data)
	if _, err := io.WriteString(w, content); errors.Join(err, w.Close()) != nil {
		t.Fatal("cannot pack")
	}
	return data.String()
}

func encoded(data string) string { return base64.StdEncoding.EncodeToString([]byte(data)) }

func TestUnpackReadsWhatToolsEmbed(t *testing.T) {
	gzipped := packed(t, gzip.NewWriter, "image")
	for name, c := range map[string]struct{ text, fault string }{
		"plain":           {text: "aW1hZ2U="},
		"wrapped, no pad": {text: "\n\taW1h\n\tZ2U\n"},
		"gzip":            {text: encoded(gzipped)},
		"padded gzip":     {text: encoded(gzipped + "\x00\x00")},
		"zlib":            {text: encoded(packed(t, zlib.NewWriter, "image"))},
		"cut short":       {encoded(gzipped[:14]), "damaged"},
		"header only":     {encoded(gzipped[:3]), "damaged"},
		"not base64":      {"a*b", "not base64"},
	} {
		data, err := Unpack(c.text)
		if c.fault == "" && string(data) != "image" || c.fault != "" && (err == nil || !strings.Contains(err.Error(), c.fault)) {
			t.Errorf("%s: got %q, %v", name, data, err)
		}
	}
}

func TestGigabytesAreRefusedWithoutBeingUnpacked(t *testing.T) {
	// A flushed megabyte of zeros can follow itself, which spares packing 4 GB.
	var megabyte bytes.Buffer
	w, _ := flate.NewWriter(&megabyte, flate.BestCompression)
	if _, err := w.Write(make([]byte, 1<<20)); errors.Join(err, w.Flush()) != nil {
		t.Fatal("cannot pack")
	}
	text := encoded("\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03" + strings.Repeat(megabyte.String(), 4096))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Unpack(text)
	runtime.ReadMemStats(&after)
	if err == nil || !strings.Contains(err.Error(), "more than 65 MB") {
		t.Errorf("the error is %v", err)
	}
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 500 {
		t.Errorf("%d MB were allocated", used)
	}
}
