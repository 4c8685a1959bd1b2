package sshd

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// HostKey reads the server's private key, which it makes if there is none.
func HostKey(path string) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if data, err = newHostKey(); err == nil {
			err = safefile.WritePrivate(path, data)
		}
	}
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key %s: %w", path, err)
	}
	return signer, nil
}

func newHostKey() ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "gregor")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// ParseAuthorizedKeys returns the fingerprints in a file of OpenSSH's format. A
// line with options is an error, since to ignore one such as "from=" would let in
// more than was meant.
func ParseAuthorizedKeys(source *diag.Source) (map[string]bool, error) {
	keys := map[string]bool{}
	for i, line := range strings.Split(source.Text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: this is not a public key, as in a .pub file", source.Name, i+1)
		}
		for _, option := range options {
			if option != "restrict" && !strings.HasPrefix(option, "no-") { // those forbid what is never allowed
				return nil, fmt.Errorf("%s:%d: the option %s is not supported", source.Name, i+1, option)
			}
		}
		keys[Fingerprint(key)] = true
	}
	return keys, nil
}
