package watch

import (
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// maxSummed is how much of a file is read on each poll.
const maxSummed = 256 << 10

// A version is what a path led to at one moment. The zero version is nothing
// that can be read.
type version struct {
	info fs.FileInfo

	// Some disks keep times to two seconds, so that two saves can share a time and a size.
	checksum uint32
}

// versionOf opens the file, because only that makes an NFS client ask its server.
func versionOf(path string) version {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait
		return version{}
	}
	file, err := os.Open(path)
	if err != nil {
		return version{}
	}
	defer file.Close()
	info, err := file.Stat()
	sum := crc32.NewIEEE()
	if _, readErr := io.Copy(sum, io.LimitReader(file, maxSummed)); err != nil || readErr != nil {
		return version{}
	}
	return version{info, sum.Sum32()}
}

func (v version) equals(other version) bool {
	if v.info == nil || other.info == nil {
		return v.info == nil && other.info == nil
	}
	return v.checksum == other.checksum && v.info.Size() == other.info.Size() &&
		v.info.ModTime().Equal(other.info.ModTime()) && os.SameFile(v.info, other.info)
}
