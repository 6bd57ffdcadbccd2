#!/bin/bash
exec python3 api.py
