@echo off
rem Runs Sensum from the unpacked archive. SENSUM_OPTS holds options for Java, such as -Xmx8g.
rem SENSUM_CLASSPATH holds more jars.
setlocal
set "SENSUM_JARS=%~dp0lib\sensum.jar"
if defined SENSUM_CLASSPATH set "SENSUM_JARS=%SENSUM_JARS%;%SENSUM_CLASSPATH%"
set "SENSUM_JAVA=java"
if defined JAVA_HOME set "SENSUM_JAVA=%JAVA_HOME%\bin\java"
"%SENSUM_JAVA%" "@%~dp0lib\jvm.options" %SENSUM_OPTS% -cp "%SENSUM_JARS%" org.sensum.cli.Main %*
exit /b %ERRORLEVEL%
