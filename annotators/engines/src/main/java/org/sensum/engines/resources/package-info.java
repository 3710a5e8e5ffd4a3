/** UIMA external resources: the models that engines share. */
package org.sensum.engines.resources;
