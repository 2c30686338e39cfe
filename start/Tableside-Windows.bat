@echo off
rem Starts Tableside and opens the host's page. Keep this file ASCII: cmd reads it in the system's code page.
setlocal
title Tableside
pushd "%~dp0.."

rem "py -3" is the newest Python, which may be too new for the libraries, or 32-bit.
for %%V in (3.14 3.13 3.12 3.11 3.15) do (
    set "PYTHON=py -%%V"
    py -%%V -c "import sys; assert sys.maxsize > 2**32" <nul >nul 2>nul && goto found
)

rem A bare "python" may be only the Microsoft Store's placeholder, so each is tried first.
set "PYTHON=py -3"
%PYTHON% -c "pass" >nul 2>nul || set "PYTHON=python"
%PYTHON% -c "pass" >nul 2>nul || goto no_python

:found
%PYTHON% run.py --open %*
if not errorlevel 1 exit /b 0
pause
exit /b 1

:no_python
echo Tableside needs Python 3.11 or newer. Install it, then start Tableside again.
start "" "https://www.python.org/downloads/"
pause
exit /b 1
