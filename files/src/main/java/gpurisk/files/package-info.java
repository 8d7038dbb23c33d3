/** Users' files as such: decoding their text, writing them whole, and saying why either failed. */
package gpurisk.files;
