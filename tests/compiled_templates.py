"""Hundreds of tests start a companion of their own, which need not compile its templates again."""

from flask import Flask
from jinja2 import BytecodeCache


class _InMemory(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


def share_compiled_templates():
    compiled, create = _InMemory(), Flask.create_jinja_environment

    def with_cache(app):
        environment = create(app)
        environment.bytecode_cache = compiled
        return environment

    Flask.create_jinja_environment = with_cache
